// Finds the credentials in an address as people paste it: with a password that nobody has percent-encoded.

export interface Address {
  /** As `https://`. */
  scheme: string;
  /** Both are decoded, and empty where there is none. */
  username: string;
  password: string;
  /** From the host on. */
  rest: string;
}

const HOST = /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?=[/?#"',;:)]|$)/i;
const isSureHost = (host: string): boolean => /^localhost$|:\d+$|^\[|\.[a-z]{2,}$|^\d+(\.\d+){3}$/i.test(host);

/** A `%` that begins no escape shows that the text was never encoded. */
export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The `@` that ends the credentials, or -1. Others may be in the password, or come before a version. */
function endOfCredentials(text: string): number {
  const ends = [...text.matchAll(/@/g)].flatMap(({ index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + 1)];
    const host = HOST.exec(after)?.[0] ?? '';
    const sure = isSureHost(host);
    if (!before.includes('/')) return { index, sure };
    if (!host || !/^[^/:[]*:/.test(before)) return [];
    // In HOST:8080/NAME@1.0.0, the port is no password.
    const mayBePort = /^[^/:]*:\d+\//.test(before);
    return !mayBePort || (sure && after[host.length] === '/') ? { index, sure } : [];
  });
  const beforeSlash = ends.findLast(({ index }) => !text.slice(0, index).includes('/'));
  const likely = ends.filter(({ index }) => index >= (beforeSlash?.index ?? 0));
  return (likely.find(({ sure }) => sure) ?? likely[0])?.index ?? -1;
}

export function readAddress(address: string): Address {
  const scheme = /^[a-z][a-z\d+.-]*:\/\//i.exec(address)?.[0] ?? '';
  const text = address.slice(scheme.length);
  const end = scheme ? endOfCredentials(text) : -1;
  const [username = '', ...password] = text.slice(0, Math.max(end, 0)).split(':');
  return { scheme, username: decoded(username), password: decoded(password.join(':')), rest: text.slice(end + 1) };
}

/** The same address in the form that Helm and git can parse. */
export function encodedAddress(address: string): string {
  const { scheme, username, password, rest } = readAddress(address);
  const credentials = (password ? [username, password] : [username]).map(encodeURIComponent).join(':');
  return `${scheme}${credentials && `${credentials}@`}${rest}`;
}

/** The addresses in a text. A text that is only an address may have spaces in its password. */
export const ADDRESSES = /^[a-z][a-z\d+.-]*:\/\/[^\s/:@]*:(?!\d+\b)[^\n@]*@\S+$|\b[a-z]+:\/\/(?:(?!\b[a-z]+:\/\/)\S)+/g;

/** A parameter of a query, as its name and its value. */
export const PARAMETERS = /(?<=[?&])([\w.-]+)=([^&#\s"']*[^&#\s"':,;.)])/g;
