// Fills every <img data-picture>. A picture needs a token, and a token never goes in a URL, so each is fetched as a blob.

const SIZES = [192, 640, 1280, 2048, 4096];
const BETWEEN_TRIES = 3000;
// An image that has just left the page, or a copy of one, may still be loading its blob.
const BLOB_LINGERS = 30_000;

// By id and size. Each is dropped once nothing on the page shows it.
const blobs = new Map();
// What was last asked for each image.
const filled = new WeakMap();

export function authorized(token) {
  return { Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token ?? ""))}` };
}

function sizeFor(image) {
  const drawn = Number(image.dataset.size) || Math.max(image.width, image.height) * devicePixelRatio;
  return SIZES.find((size) => size >= drawn) ?? SIZES.at(-1);
}

// The last picture must not linger while the next is fetched.
function forget(image) {
  if (filled.get(image)?.picture === image.dataset.picture) return;
  if (filled.delete(image) && image.src.startsWith("blob:")) image.removeAttribute("src");
}

/** `base` is the route that pictures are under. */
export function showPictures(base, token) {
  async function fetched(picture, size) {
    const response = await fetch(`${base}/${picture}?size=${size}`, { headers: authorized(token()) });
    if (response.status === 404) return null;
    if (!response.ok) throw new Error(response.statusText);
    return URL.createObjectURL(await response.blob());
  }

  function fill(image) {
    const { picture } = image.dataset;
    const [had, size] = [filled.get(image), sizeFor(image)];
    if (had?.picture === picture && had.size >= size && blobs.has(had.key)) return had.key;
    const key = `${picture} ${size}`;
    if (!blobs.has(key)) blobs.set(key, fetched(picture, size));
    filled.set(image, { picture, size, key });
    blobs.get(key).then(
      (url) => {
        if (url && image.dataset.picture === picture && filled.get(image)?.key === key) image.src = url;
      },
      () => blobs.delete(key) && setTimeout(fillAll, BETWEEN_TRIES),
    );
    return key;
  }

  function fillAll() {
    const wanted = new Set([...document.querySelectorAll("img[data-picture]")].map(fill));
    for (const [key, url] of blobs) {
      if (wanted.has(key)) continue;
      blobs.delete(key);
      url.then((each) => each && setTimeout(() => URL.revokeObjectURL(each), BLOB_LINGERS), () => {});
    }
  }

  const attributeFilter = ["data-picture", "data-size"];
  new MutationObserver((changes) => {
    for (const { target, attributeName } of changes) if (attributeName === "data-picture") forget(target);
    fillAll();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter });
  addEventListener("resize", fillAll);
  fillAll();
}
