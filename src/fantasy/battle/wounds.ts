import { sum } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import type { Pool, Test } from '../../engine/dice.ts';
import type { Actor, Cause, Reason } from '../../engine/event.ts';
import { definePart, defineRule, type Rule } from '../../engine/rule.ts';
import type { Trace } from '../../engine/trace.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';
import { loseWounds, nextOfAll } from './casualties.ts';
import type { Attack } from './fight.ts';
import { afterRegeneration } from './regeneration.ts';
import { neededToWound, saveAgainst, wardAgainst, woundReasons } from './saves.ts';
import { traitOf, hooks, is } from './special.ts';
import { nameIn, countOf, isManSized, profileOf, strip } from './units.ts';

const wounding = defineRule({
  id: 'FB-WOUND-1',
  name: 'Rolling to wound',
  explanation:
    'A hit wounds on 4+ at equal Strength and Toughness, a point easier or harder for each of difference. Four points short cannot wound.',
  says: '{model|is|are} hit[[ by {weapon}]], at Strength {strength}[[ against Toughness {toughness}]]',
  outcomes: { passed: '{successes|wound|wounds}', failed: 'no wound', futile: 'too weak to wound' },
});

const armourSave = defineRule({
  id: 'FB-SAVE-1',
  name: 'Armour save',
  explanation:
    'Light armour saves on 6 and heavy on 5+; a shield adds 1. Each point of Strength over 3 takes 1 off, as does armour piercing.',
  says: '{model|takes|take} an armour save',
  outcomes: { passed: '{successes} saved', failed: 'not saved' },
});

const sureWounds = definePart(
  wounding,
  'sure',
  '{model|takes|take} {count|wound|wounds}[[ from {weapon}]], with no roll',
);
const noSave = definePart(armourSave, 'none', '{model|gets|get} no armour save');

const wardSave = defineRule({
  id: 'FB-SAVE-3',
  name: 'Ward save',
  explanation: 'The best ward is rolled for each wound that armour lets through, unmodified.',
  says: '{model|takes|take} a ward save',
  outcomes: { passed: '{successes} saved', failed: 'not saved' },
});

const killingBlow = defineRule({
  id: 'FB-WEAP-6',
  name: 'Killing Blow',
  explanation: 'A 6 to wound slays a man-sized model outright, and only a ward can save it.',
  says: '{model|takes|take} {count|Killing Blow|Killing Blows}',
});

const multipleWounds = defineRule({
  id: 'FB-UNIT-8.wounds',
  name: 'Multiple wounds',
  explanation:
    'One hit never causes more wounds than its victim’s profile has, except in a challenge.',
  says: 'The wound on {model} is multiplied',
});

const sharingHits = defineRule({
  id: 'FB-CHAR-3',
  name: 'Shots at a mixed unit',
  explanation:
    'Five troopers or more take every hit for a character. Among fewer, hits are shared evenly and the odd ones drawn by lot.',
  says: 'The hits on {who} are shared out',
});

const shattering = definePart(
  multipleWounds,
  'wreck',
  'One wound of Strength {strength} wrecks {model}',
);

/** The Strength at which one wound wrecks a chariot. */
const SHATTERING = 7;

export interface Hit {
  strength: number;
  /** Taken off the save besides what Strength takes. */
  piercing: number;
  noSave: boolean;
  autoWound: boolean;
  killingBlow: boolean;
  /** What each unsaved wound is multiplied by: 1 or 2, or the die of 3 or 6. */
  damage: number;
  source: 'combat' | 'shooting' | 'boundSpell' | 'other';
  /** What the log says that it is dealt by, such as "a great weapon". */
  weapon?: string | undefined;
  /** What rules have done to it, where the log is kept. */
  trace?: Trace<Attack> | undefined;
  flaming: boolean;
  rerolls: Readonly<Partial<Record<'hit' | 'wound' | 'save', Rerolls>>> | undefined;
}

type Rerolls = Pick<Test, 'rerollFailures' | 'rerollSuccesses' | 'rerollOnes'>;

export function addReroll(hit: Hit, roll: 'hit' | 'wound' | 'save', which: Rerolls): void {
  hit.rerolls = { ...hit.rerolls, [roll]: { ...hit.rerolls?.[roll], ...which } };
}

export function hitOf(strength: number, rest: Partial<Hit> = {}): Hit {
  return {
    strength,
    piercing: rest.piercing ?? 0,
    noSave: rest.noSave ?? false,
    autoWound: rest.autoWound ?? false,
    killingBlow: rest.killingBlow ?? false,
    damage: rest.damage ?? 1,
    source: rest.source ?? 'other',
    weapon: rest.weapon,
    trace: undefined,
    flaming: false,
    rerolls: rest.rerolls,
  };
}

/** A model that is being hit, and the points of save that its grip adds. */
export interface Victim {
  readonly unit: Unit;
  readonly model: Model;
  readonly guard: number;
  /** The saves that it has made so far. */
  saved: number;
}

/** A line about a model names its unit, where the wounds fall on any of the rank and file. */
function nameOfVictim({ unit, model }: Victim): string {
  const isRankAndFile = model.card.role === 'trooper' && model.home === unit.id;
  return isRankAndFile && !is(unit, 'warMachine') ? unit.name : nameIn(unit, model);
}

function unsaved(
  ctx: Referee,
  victim: Victim,
  wounds: number,
  needed: number,
  rule: Rule,
  reasons: Reason[] | undefined,
  rerolls?: Rerolls,
): number {
  if (wounds === 0 || needed > 6) return wounds;
  const { unit, model } = victim;
  const about = { who: unit, facts: { model: nameOfVictim(victim) } };
  const test = { rule, ...about, reasons, ...rerolls };
  const failed = wounds - ctx.dice.pool(wounds, needed, test).successes;
  victim.saved += wounds - failed;
  const [luck] = hooks(model.card.rules, 'luck');
  if (failed === 0 || !luck) return failed;
  const prompt = `${model.card.name} fails a save of ${needed}+. Use the ${luck.name}?`;
  const { id } = choose(ctx, { side: unit.side, rule: luck, prompt }, [
    { id: 'use', label: 'Roll again', who: unit.id, worth: 1 },
    { id: 'keep', label: 'Keep it for later', who: unit.id, worth: 0 },
  ]);
  if (id === 'keep') return failed;
  strip(unit, model, luck);
  return failed - ctx.dice.pool(1, needed, { rule: luck, ...about }).successes;
}

/** A model whose rules read each wounding die has them rolled one by one. */
function rollToWound(
  ctx: Referee,
  { unit, model }: Victim,
  hits: number,
  needed: number,
  test: Test,
): Pick<Pool, 'successes' | 'sixes'> {
  const rules = hooks(model.card.rules, 'discounts');
  if (rules.length === 0) return ctx.dice.pool(hits, needed, test);
  const faces = Array.from({ length: hits }, () => ctx.dice.pool(1, needed, test).highest).filter(
    (face) => face > 0 && !rules.some((rule) => rule.discounts(face, unit, ctx)),
  );
  return { successes: faces.length, sixes: faces.filter((face) => face === 6).length };
}

/** Rolls to wound and to save, and gives the wounds that get through. It applies none. */
export function woundsFrom(
  battle: Battle,
  ctx: Referee,
  by: Actor,
  victim: Victim,
  hits: number,
  hit: Hit,
): number {
  if (hits === 0) return 0;
  const { unit, model, guard } = victim;
  const { T, W } = profileOf(unit, model);
  const { strength, weapon } = hit;
  const facts = { model: nameOfVictim(victim), strength, toughness: T, weapon };
  const ward = wardAgainst(battle, unit, model, hit);
  const why = ctx.dice.isWitnessed ? woundReasons(victim, hit, ward) : undefined;
  const about = {
    rule: wounding,
    who: by,
    whom: unit,
    facts,
    reasons: why?.wound,
    ...hit.rerolls?.wound,
  };
  const needed = neededToWound(model, strength, T);
  if (hit.autoWound) {
    ctx.note({
      rule: sureWounds,
      who: by,
      whom: unit,
      facts: { ...facts, count: hits },
      reasons: why?.sure,
    });
  } else if (needed === undefined) {
    ctx.note({ ...about, outcome: 'futile' });
    return 0;
  }
  const roll = hit.autoWound
    ? { successes: hits, sixes: 0 }
    : rollToWound(ctx, victim, hits, needed!, about);
  const blows = hit.killingBlow && isManSized(model) ? roll.sixes : 0;
  if (blows > 0)
    ctx.note({
      rule: killingBlow,
      who: by,
      facts: { ...facts, count: blows },
      reasons: why?.killingBlow,
    });
  const save = saveAgainst(model, hit, guard);
  if (why?.save.length && save > 6 && roll.successes > blows)
    ctx.note({ rule: noSave, who: unit, facts, reasons: why.save });
  const pierced = unsaved(
    ctx,
    victim,
    roll.successes - blows,
    save,
    armourSave,
    why?.save,
    hit.rerolls?.save,
  );
  const through = unsaved(ctx, victim, pierced, ward.needed, wardSave, why?.ward);
  let wounds = W * unsaved(ctx, victim, blows, ward.needed, wardSave, why?.ward);
  const fragile = through > 0 && strength >= SHATTERING && traitOf(unit.rules, 'fragile');
  if (fragile) {
    ctx.note({
      rule: shattering,
      who: unit,
      facts,
      reasons: [{ rule: fragile.id, text: 'all its Wounds are lost' }],
    });
    return W;
  }
  const most = model.rival === null ? W : Infinity;
  if (hit.damage === 1 || most === 1) return wounds + through;
  if (hit.damage === 2) return wounds + 2 * through;
  const die = { rule: multipleWounds, who: by, facts, reasons: why?.damage };
  for (let i = 0; i < through; i++)
    wounds += Math.min(most, hit.damage === 3 ? ctx.dice.d3(die) : ctx.dice.total(1, die));
  return wounds;
}

/** Wounds that no save stops. */
export function harm(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  model: Model,
  wounds: number,
  cause: Cause,
): void {
  if (unit.place !== 'table') return;
  loseWounds(battle, ctx, unit, model, afterRegeneration(ctx, unit, model, wounds), cause);
}

function causeOf({ stage }: Battle, { source }: Hit): Cause {
  if (stage === 'magic') return 'spell';
  if (source === 'shooting') return 'shot';
  return source === 'combat' ? 'blow' : 'accident';
}

/** Hits outside a fight on one model, or on the rank and file. */
export function hitModel(
  battle: Battle,
  ctx: Referee,
  by: Actor,
  [unit, model]: readonly [Unit, Model],
  hits: number,
  hit: Hit,
): void {
  if (unit.place !== 'table') return;
  const wounds = woundsFrom(battle, ctx, by, { unit, model, guard: 0, saved: 0 }, hits, hit);
  harm(battle, ctx, unit, model, wounds, causeOf(battle, hit));
}

/** The troopers that it takes to hide a character. */
export const SCREEN = 5;

export function rankAndFile(unit: Unit): number {
  return countOf(unit, 'trooper') + countOf(unit, 'champion');
}

/** Which models take hits that nobody aimed. The rank and file count as one. */
export function shareOut(ctx: Referee, unit: Unit, hits: number): [Model, number][] {
  const { models } = unit;
  const ordinary = nextOfAll(unit);
  const [first] = models;
  const [lure] = hooks(unit.rules, 'drawsFire');
  if (hits === 0 || models.length === 1) return [[ordinary, hits]];
  if (lure && hooks(first!.card.rules, 'drawsFire').length > 0) {
    const others = ctx.dice.pool(hits, lure.drawsFire + 1, { rule: lure, who: unit }).successes;
    return [
      [first!, hits - others],
      [ordinary, others],
    ];
  }
  const heroes = models.filter(({ card }) => card.role === 'character');
  if (heroes.length === 0 || rankAndFile(unit) >= SCREEN) return [[ordinary, hits]];
  const each = Math.floor(hits / models.length);
  const unlucky = ctx.dice.draw(models, hits % models.length, { rule: sharingHits, who: unit });
  const shares = heroes.map((hero): [Model, number] => [hero, each + +unlucky.includes(hero)]);
  return [...shares, [ordinary, hits - sum(shares, ([, count]) => count)]];
}

export function hitUnit(
  battle: Battle,
  ctx: Referee,
  by: Actor,
  unit: Unit,
  hits: number,
  hit: Hit,
): void {
  if (unit.place !== 'table') return;
  for (const [model, count] of shareOut(ctx, unit, hits))
    hitModel(battle, ctx, by, [unit, model], count, hit);
}
