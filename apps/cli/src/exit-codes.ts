export const EXIT = {
  failure: 1,
  wrongCall: 2,
  /** What a shell reports for a program that Ctrl-C ended. */
  interrupted: 130,
} as const;
