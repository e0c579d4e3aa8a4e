/** How kustomize quotes a generator's literals, a line of an env file, a patch, and a password that begins with `*`. */
const QUOTED = [
  /(?<=literal sources ).*(?=, expected key=value)|(?<=literal sources )\[.*\]/gs,
  /(?<=line )\[[\d ]+\].*/g,
  /(?<=with config: `)[^`]*/g,
  /(?<=\[patch: ).*(?=\])/g,
  /(?<=unknown anchor ')[^']*/g,
];

/** An error of kustomize's without the content that it quotes, whose secrets nothing else has seen. */
export function withoutContent(stderr: string): string {
  return QUOTED.reduce((text, pattern) => text.replace(pattern, '***'), stderr);
}
