import { burning, fireArrows, torch } from '../../kit/warriors.ts';
import { carrying, defineScenario } from '../../kit/index.ts';
import { creaturesTurn } from '../../kit/warriors.ts';
import { caveIn } from './cave-ins.ts';
import { venom, vermin, wyrm } from './creatures.ts';
import { egg, eggExperience, hatching, LAST_TILE_OPTION, stirring } from './egg.ts';
import { leaving, winning } from './exits.ts';
import { exploring, findings } from './exploring.ts';
import { keg, powder } from './kegs.ts';
import { OPENING_OPTION } from './mine.ts';
import { objective } from './objectives.ts';
import { prospects } from './prospects.ts';
import { deployNext, openMine, whyNotFit } from './set-up.ts';
import { takeUpTorches } from './tools.ts';

export const horrors = defineScenario({
  id: 'horrors',
  title: 'Horrors of the Underground',
  credit: 'From Border Town Burning',
  briefing:
    'One warband is deep in an abandoned mine when its rival reaches the entrance. Somewhere in the unmapped tunnels lies a Wyrm’s egg, among old powder kegs, rotten roofs, vermin, and the reason that the miners never came back.',
  howToWin:
    'Explore until the egg is found, and carry it out of the mine. Or put a quarter of the enemy out of action, and make them rout.',
  roles: ['attacker', 'defender'],
  options: [OPENING_OPTION, LAST_TILE_OPTION],
  whyNot: whyNotFit,
  rules: [
    exploring,
    findings,
    vermin,
    venom,
    caveIn,
    keg,
    powder,
    torch,
    fireArrows,
    burning,
    egg,
    stirring,
    wyrm,
    leaving,
    winning,
    hatching,
    eggExperience,
    carrying,
    creaturesTurn,
  ],
  inForce: [exploring, caveIn, powder, leaving, winning],
  objective,
  prospects,
  setUp: [openMine, deployNext, takeUpTorches],
});
