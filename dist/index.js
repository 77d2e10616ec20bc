import library from "./library.cjs";

export const { applyOutputPolicy, checkCommand, createPolicy, lintOverlays, scanText } = library;
