// The little of bidi-js that the page uses. A build puts the library itself beside the scripts.

export default function bidiFactory(): {
  getBidiCharTypeName(character: string): string;
  getEmbeddingLevels(text: string, direction: "ltr" | "rtl"): { levels: Uint8Array };
};
