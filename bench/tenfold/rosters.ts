import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { readRoster, writeRoster } from 'wyrdtable';

function fixture(name: string): string {
  return readFileSync(`test/fixtures/rosters/${name}`, 'utf8');
}

/** The warriors between two marks, written out so many times. */
function repeated(text: string, from: string, to: string, times: number): string {
  const [start, end] = [text.indexOf(from) + from.length, text.lastIndexOf(to)];
  return text.slice(0, start) + text.slice(start, end).repeat(times) + text.slice(end);
}

function toolheim(times: number): Uint8Array {
  const heroes = repeated(fixture('cult.yml'), 'heros:\n', 'henchmen:', times);
  return strToU8(repeated(heroes, 'henchmen:\n', 'notes:', times));
}

/** Real files quote the rules of every selection, which is most of their bulk. */
function scribed(name: string, times: number): Uint8Array {
  const rule = `<rule name="Rule"><description>${'Some words. '.repeat(40)}</description></rule>`;
  const text = fixture(name).replaceAll('<costs>', `<rules>${rule.repeat(4)}</rules><costs>`);
  return strToU8(repeated(text, '<forces>', '</forces>', times));
}

export const ROSTERS: Readonly<Record<string, (times: number) => Uint8Array>> = {
  'cult.yml': toolheim,
  'cult.json': (times) => strToU8(writeRoster(readRoster(toolheim(times), 'cult.yml'))),
  'reiklanders.ros': (times) => scribed('reiklanders.ros', times),
  'ogres.rosz': (times) => zipSync({ 'ogres.ros': scribed('ogres.ros', times) }),
};
