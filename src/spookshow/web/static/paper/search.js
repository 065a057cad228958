// Narrows the rules to the sections that hold the phrase typed, or else all its words, and marks those words.

const box = document.getElementById("search");
const sections = [...document.querySelectorAll(".rules section")];
const plain = (text) => text.toLowerCase().replace(/[-−–_]/g, " ").replaceAll("’", "'");

function textNodes(section) {
  const walker = document.createTreeWalker(section, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

function* rangesOf(word, node) {
  const text = plain(node.data);
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    yield new StaticRange({ startContainer: node, startOffset: at, endContainer: node, endOffset: at + word.length });
  }
}

function search() {
  const typed = plain(box.value).split(/\s+/).filter(Boolean);
  const phrase = typed.join(" ");
  const isPhrase = typed.length > 1 && sections.flatMap(textNodes).some((node) => plain(node.data).includes(phrase));
  const words = isPhrase ? [phrase] : typed;
  const ranges = [];
  for (const section of sections) {
    const nodes = textNodes(section);
    const hits = words.map((word) => nodes.flatMap((node) => [...rangesOf(word, node)]));
    section.hidden = hits.some((each) => !each.length);
    document.querySelector(`nav [href="#${section.id}"]`).hidden = section.hidden;
    ranges.push(...hits.flat());
  }
  CSS.highlights?.set("found", new Highlight(...ranges));
  const count = sections.filter((section) => !section.hidden).length;
  const found = count ? `${count} of ${sections.length} sections` : "Nothing found. Try a shorter word.";
  document.getElementById("found").textContent = words.length ? found : "";
  document.getElementById("preface").hidden = words.length > 0;
}

box.addEventListener("input", () => {
  search();
  scrollTo(0, 0);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === box) return;
  event.preventDefault();
  box.focus();
});

// A link from the table may reuse this tab, and lead to a section that the search has hidden.
addEventListener("hashchange", () => {
  const wanted = sections.find((section) => `#${section.id}` === location.hash);
  if (!wanted?.hidden) return;
  box.value = "";
  search();
  wanted.scrollIntoView();
});
