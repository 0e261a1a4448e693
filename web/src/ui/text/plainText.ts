// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what this file removes

/** Text without the control codes that slides, word processors and PDFs put on the clipboard. The server does the same. */
export function plainText(pasted: string): string {
  return pasted
    .replace(/\r\n?|[\x03\v\f\x85\u2028\u2029]/g, "\n")
    .replaceAll("\x07", " ") // The end of a table's cell in Word.
    .replaceAll("\x1e", "-") // Word's hyphen that does not break.
    .replace(/[\0-\x08\x0e-\x1f\ufffe\uffff]/g, "");
}
