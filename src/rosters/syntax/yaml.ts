import { Composer, CST, isMap, isNode, isScalar, isSeq, Lexer, Parser, visit } from 'yaml';
import type { Document, Node } from 'yaml';
import { quoted } from '../../engine/errors.ts';
import { faultAt, sentence, type Fault, type Path } from '../fault.ts';
import { FILE_LIMITS, TOO_DEEP } from '../limits.ts';

/** A YAML file, or a JSON one, which is YAML too and so gets its lines from the same reader. */
export interface Tree {
  readonly data: unknown;
  /** For the value at this path, or the nearest one above it. */
  readonly faultOf: (path: Path) => Fault;
  /** That value as the file spells it. */
  readonly sourceOf: (path: Path) => string;
}

/** Drives the parser a token at a time, so that a limit stops it at once. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let tokens = 0;
  let aliases = 0;
  const refuse = (cause: string): never => {
    throw faultAt(text, parser.offset)(cause);
  };
  for (const lexeme of new Lexer().lex(text)) {
    if (++tokens > FILE_LIMITS.tokens) refuse(`The file has over ${FILE_LIMITS.tokens} tokens.`);
    if (CST.tokenType(lexeme) === 'alias' && ++aliases > FILE_LIMITS.aliases) {
      refuse(`The file has over ${FILE_LIMITS.aliases} aliases.`);
    }
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    if (parser.stack.length > FILE_LIMITS.nesting) refuse(TOO_DEEP);
  }
  yield* parser.end();
}

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/** The library's own check for a repeated key takes quadratic time. */
function checkKeys(document: Document, text: string): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        const fault = faultAt(text, startOf(key));
        if (!isScalar(key)) throw fault('A key must be plain text.');
        const name = String(key.source);
        if (seen.has(name)) throw fault(`The key ${quoted(name)} comes twice.`);
        seen.add(name);
      }
    },
  });
}

/** Gives the node, and where its key starts: a long value may begin on a later line. */
function locate(document: Document, path: Path): { node: Node | null; start: number } {
  let found = { node: document.contents, start: startOf(document.contents) };
  for (const step of path) {
    const { node } = found;
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
    const next = isSeq(node) ? node.items[Number(step)] : pair?.value;
    if (!isNode(next)) break;
    found = { node: next, start: startOf(pair?.key ?? next) };
  }
  return found;
}

/** What pasting from a web page leaves behind, and the parser's own message would not name. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^```/m, 'Take out the ``` lines around the roster.'],
  [/(^ *|:)\u00a0/m, 'Replace the non-breaking spaces with plain ones.'],
];

function documentOf(text: string): Document {
  const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: 'silent' });
  const [document, another] = composer.compose(tokensOf(text), true, text.length);
  const [error] = document!.errors;
  if (error) {
    for (const [pattern, advice] of PASTED) {
      const at = text.search(pattern);
      if (at >= 0) throw faultAt(text, at)(advice);
    }
    const language = text.trimStart().startsWith('{') ? 'JSON' : 'YAML';
    throw faultAt(text, error.pos[0])(`The ${language} is malformed. ${sentence(error.message)}`);
  }
  if (another?.contents && !(isScalar(another.contents) && another.contents.value === null)) {
    throw faultAt(
      text,
      another.range[0],
    )('A second document starts here; a file holds one roster.');
  }
  return document!;
}

function dataOf(document: Document, text: string): unknown {
  try {
    return document.toJS({ maxAliasCount: FILE_LIMITS.aliases });
  } catch (error) {
    let start = 0;
    visit(document, {
      Alias(_, alias) {
        start = startOf(alias);
        return visit.BREAK;
      },
    });
    const cause = sentence((error as Error).message);
    throw faultAt(text, start)(`The aliases from here on cannot be followed. ${cause}`);
  }
}

export function readYaml(text: string): Tree {
  const document = documentOf(text);
  checkKeys(document, text);
  return {
    data: dataOf(document, text),
    faultOf: (path) => (cause) => faultAt(text, locate(document, path).start)(cause),
    sourceOf(path) {
      const [from, to] = locate(document, path).node?.range ?? [0, 0];
      return text.slice(from, to).trim();
    },
  };
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
