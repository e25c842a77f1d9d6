// Starts the program if the browser can run it, and says why not if it cannot. Any browser must be able to
// read this file, so it keeps to ES5.
(function () {
  'use strict';

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @type {SiteFacts} */
  var facts = JSON.parse(element('facts').textContent || '');

  /** The one that the program will most likely choose. */
  function likelyLanguage() {
    var asked = /[?&]lang=([\w-]+)/.exec(location.search);
    var tag = (asked ? asked[1] : navigator.language || 'en').toLowerCase();
    var code = !/^zh/.test(tag) ? tag.slice(0, 2) : /tw|hk|mo|hant/.test(tag) ? 'zh_TW' : 'zh_CN';
    return code in facts.texts ? code : 'en';
  }

  var language = likelyLanguage();
  /** Those of app/web/SiteTexts.h. */
  var texts = facts.texts[language];

  /** @param {Message} message */
  function say(message) {
    var loading = message === 'loading';
    element('message').textContent = texts[['loading', 'old', 'failed', 'file', 'stopped'].indexOf(message)];
    element('progress').hidden = !loading;
    element('splash').hidden = false;
    element('splash').className = document.body.className = '';
  }

  function isNewEnough() {
    // An empty function with a try block, that loads a vector constant: exceptions and SIMD.
    var header = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
    var code = [10, 12, 1, 10, 0, 6, 64, 65, 0, 253, 15, 26, 11, 11];
    return 'DecompressionStream' in window && 'WebAssembly' in window &&
      WebAssembly.validate(new Uint8Array(header.concat(code)));
  }

  window.zstepGate = {facts: facts, language: language, say: say};
  element('reading').textContent = texts[5];
  if (location.protocol === 'file:')
    return say('file');
  if (!isNewEnough())
    return say('old');
  say('loading');
  var script = document.createElement('script');
  script.type = 'module';
  script.src = facts.folder + '/main.js';
  script.onerror = function () { say('failed'); };
  document.body.appendChild(script);
})();
