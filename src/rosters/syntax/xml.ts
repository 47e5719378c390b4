import { XMLParser, XMLValidator, type XMLMetaData } from 'fast-xml-parser';
import { InputError } from '../../engine/errors.ts';
import { faultAt, faultOn, sentence, type Fault } from '../fault.ts';
import { FILE_LIMITS, TOO_DEEP } from '../limits.ts';

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly Element[];
  readonly text: string;
  readonly fault: Fault;
}

/** The parser's own tree: a node has one key for its tag or its text, and one for its attributes. */
type Parsed = Readonly<Record<string | symbol, unknown>>;

const ATTRIBUTES = ':@';
const TEXT = '#text';
const POSITION = XMLParser.getMetaDataSymbol() as symbol;

const OPTIONS = {
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignoreDeclaration: true,
  ignorePiTags: true,
  removeNSPrefix: true,
  parseTagValue: false,
  // This is also what turns on numeric references, such as &#39;.
  htmlEntities: true,
  captureMetaData: true,
  maxNestedTags: FILE_LIMITS.nesting,
};

/** Comments and character data are passed over; an unclosed one runs to the end. */
const MARKUP = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<[^<]*/g;
const TAG = /^(?:[^"'>]|"[^"]*"|'[^']*')*>/;

/** What would make the parser slow or make it expand entities, found in one pass before it runs. */
function checkMarkup(text: string): void {
  let depth = 0;
  let tags = 0;
  for (const { 0: markup, index } of text.matchAll(MARKUP)) {
    const fault = faultAt(text, index);
    if (++tags > FILE_LIMITS.tags) throw fault(`The file has over ${FILE_LIMITS.tags} tags.`);
    if (markup.startsWith('<!--') || markup.startsWith('<![CDATA[')) continue;
    if (markup.startsWith('<!')) throw fault('A roster may not declare a DOCTYPE or entities.');
    const tag = TAG.exec(markup.slice(0, FILE_LIMITS.tag))?.[0];
    if (tag === undefined) {
      throw fault(`A tag is not closed, or is longer than ${FILE_LIMITS.tag} characters.`);
    }
    if (tag.startsWith('</')) depth--;
    else if (!/[/?]>$/.test(tag) && ++depth > FILE_LIMITS.nesting) throw fault(TOO_DEEP);
  }
}

function elementsOf(nodes: readonly Parsed[], source: string): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ATTRIBUTES);
    if (tag === undefined || tag === TEXT) return [];
    const content = node[tag] as readonly Parsed[];
    return {
      tag,
      attributes: (node[ATTRIBUTES] ?? {}) as Element['attributes'],
      children: elementsOf(content, source),
      text: content.map((part) => part[TEXT] ?? '').join(''),
      fault: faultAt(source, (node[POSITION] as XMLMetaData | undefined)?.startIndex ?? 0),
    };
  });
}

function parse(text: string): Parsed[] {
  try {
    return new XMLParser(OPTIONS).parse(text) as Parsed[];
  } catch (cause) {
    throw new InputError(`The XML is malformed. ${sentence((cause as Error).message)}`, { cause });
  }
}

/** The root element. */
export function readXml(source: string): Element {
  // An editor may leave blank lines above the declaration, which nothing here needs.
  const text = source.replace(/^(\s*)<\?xml[^>\n]*>/, '$1');
  checkMarkup(text);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { code, msg, line, col } = verdict.err;
    // Tags still open at the end are reported as a list of their names, on line 1.
    if (code === 'InvalidXml' && msg.startsWith("Invalid '[")) {
      throw faultAt(text, text.trimEnd().length)('The file is cut short: tags are left open.');
    }
    throw faultOn(line, col)(`The XML is malformed. ${sentence(msg)}`);
  }
  const [root] = elementsOf(parse(text), text);
  if (!root) throw new InputError('The XML has no elements.');
  return root;
}

/** The children of a wrapper, such as each `selection` inside `selections`. */
export function listed(parent: Element, wrapper: string): Element[] {
  return parent.children.filter(({ tag }) => tag === wrapper).flatMap(({ children }) => children);
}

export function countOf(wanted: string, { tag, children }: Element): number {
  return children.reduce((sum, child) => sum + countOf(wanted, child), Number(tag === wanted));
}
