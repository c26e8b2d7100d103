// A catalogue as the server sends it: nested texts, of which the parts that a page asked for.
interface Catalogue {
  meta: { tag: string; direction: string };
}

type TextValues = Record<string, string | number | boolean>;
