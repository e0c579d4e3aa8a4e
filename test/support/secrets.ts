// No escaping changes these, and neither is a secret by its own form.
export const [HEAD, TAIL] = ['Zqxjv', 'Wkfqz'];

/** The text, with each run that may be base64 followed by what it decodes to. */
export const decoded = (text) =>
  text.replace(/[\w+/]{12,}/g, (run) => `${run} ${Buffer.from(run, 'base64').toString()}`);
