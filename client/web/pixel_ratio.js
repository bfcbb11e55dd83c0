// Replaces Emscripten's own function, from which SDL sizes the canvas. A phone's third pixel cannot
// be seen, and would more than double the work of filling the screen.
mergeInto(LibraryManager.library, {
  /** @returns {number} */
  // biome-ignore lint/complexity/useArrowFunction: Emscripten copies only a plain function.
  emscripten_get_device_pixel_ratio: function () {
    return Math.min(window.devicePixelRatio, 2);
  },
});
