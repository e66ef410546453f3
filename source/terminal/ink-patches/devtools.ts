// Ink's own imports `react-devtools-core`, which is not installed, so it cannot be bundled.
export {};
