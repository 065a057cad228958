// Says so when the browser is too old. It is not a module, and is written for any browser to parse.

(function () {
  var able =
    window.HTMLDialogElement &&
    Array.prototype.findLast &&
    window.CSS &&
    CSS.supports("selector(:has(*))");
  if (!able) document.getElementById("old-browser").removeAttribute("hidden");

  // Safari 15 has all else that the pages use.
  HTMLFormElement.prototype.requestSubmit =
    HTMLFormElement.prototype.requestSubmit ||
    function (button) {
      button.click();
    };
})();
