// Paths here are relative, with forward slashes. The top folder is the empty one.

export const isInFolder = (path: string, folder: string): boolean => !folder || `${path}/`.startsWith(`${folder}/`);
export const overlap = (a: string, b: string): boolean => isInFolder(a, b) || isInFolder(b, a);
