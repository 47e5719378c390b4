import type { Options, ScenarioOption } from '../engine/scenario.ts';

export const MEASURING: ScenarioOption = {
  key: 'measuring',
  name: 'Measuring',
  explanation:
    'With "declared", as in the rulebook, reach and range are not shown, and a charge or a shot can fall short.',
  values: ['free', 'declared'],
};

export function mayMeasure(battle: { readonly options: Options }): boolean {
  return battle.options[MEASURING.key] !== 'declared';
}
