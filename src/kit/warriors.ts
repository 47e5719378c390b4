// `wyrdtable/kit/warriors`: for rules that move, test or harm warriors, or bring creatures.
export { plainAttack } from '../mordheim/battle/attack.ts';
export { takeHits } from '../mordheim/battle/harm.ts';
