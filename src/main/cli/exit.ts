export const EXIT = { right: 0, wrongResult: 1, badInput: 2, engineFailed: 3 };
