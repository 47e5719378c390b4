// Writes the kit's reference from the declarations that the build has made of its source.
import { readdirSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const KIT = 'dist/node/kit';
const entries = readdirSync(KIT).filter((name) => name.endsWith('.d.ts'));
const program = ts.createProgram(
  entries.map((name) => `${KIT}/${name}`),
  { noLib: true, types: [], module: ts.ModuleKind.NodeNext },
);
const checker = program.getTypeChecker();

function resolved(symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function statementsOf({ declarations = [] }: ts.Symbol): ts.Node[] {
  return declarations
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(({ parent }) => parent && ts.isSourceFile(parent));
}

/** The bundler marks where each source file begins. */
function sourceOf(node: ts.Node): string | undefined {
  const { text } = node.getSourceFile();
  const mark = text.slice(text.lastIndexOf('//#region ', node.getStart()));
  return /^\/\/#region src\/(\S+)\.d\.ts/.exec(mark)?.[1];
}

/** Each with its comments, under the source file that has it. */
function sections(symbols: readonly ts.Symbol[]): string[] {
  const bySource = new Map<string, string[]>();
  for (const node of symbols.flatMap(statementsOf)) {
    const text = node.getSourceFile().text.slice(node.getStart(undefined, true), node.end);
    const plain = text.replace(/^declare /gm, '').replace(/(?<=\w)\$\d+\b/g, '');
    const source = sourceOf(node)!;
    bySource.set(source, [...(bySource.get(source) ?? []), plain]);
  }
  return [...bySource.keys()]
    .sort()
    .map((source) => `### ${source}\n\n\`\`\`ts\n${bySource.get(source)!.join('\n\n')}\n\`\`\``);
}

const exported = entries.map((name) => {
  const module = checker.getSymbolAtLocation(program.getSourceFile(`${KIT}/${name}`)!)!;
  const title = `wyrdtable/kit/${name}`.replace(/(\/index)?\.d\.ts$/, '');
  return { title, symbols: checker.getExportsOfModule(module).map(resolved) };
});

const known = new Set(exported.flatMap(({ symbols }) => symbols));
const publicCount = known.size;

function addTypesIn(node: ts.Node): void {
  const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
  if (symbol && statementsOf(resolved(symbol)).some(sourceOf)) known.add(resolved(symbol));
  node.forEachChild(addTypesIn);
}

// The set grows as it is walked.
for (const symbol of known) statementsOf(symbol).forEach(addTypesIn);

const parts = [
  '# Kit reference',
  'Every name of the [scenario kit](../docs/scenario-kit.md), generated from its source.',
  ...exported
    .sort((a, b) => a.title.localeCompare(b.title))
    .flatMap(({ title, symbols }) => [`## ${title}`, ...sections(symbols)]),
  '## Types that these use',
  ...sections([...known].slice(publicCount)),
];
writeFileSync('dist/kit-reference.md', `${parts.join('\n\n')}\n`);
