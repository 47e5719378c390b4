import { defineRule, type Rule } from '../../../engine/rule.ts';

function optionsOf(id: string, name: string, explanation: string, ruling?: string): Rule {
  return defineRule({ id, name: `${name}: size and options`, explanation, ruling });
}

const EXTRAS = 'One extra weapon, handguns, heavy armour, pet Gnoblars';
const BUTCHERS = optionsOf(
  'FB-OOPT-3',
  'Butchers',
  'Two Tooth-Gnoblars, a Luck-Gnoblar and 50 points of items and big name; three and 100 for a Slaughtermaster.',
);
const ALONE = 'A unit of one, with no options.';

/** By the id of the troops. */
export const OPTIONS: Readonly<Record<string, Rule>> = {
  tyrant: optionsOf('FB-OOPT-1', 'Tyrant', `${EXTRAS} and 100 points of items and big name.`),
  bruiser: optionsOf(
    'FB-OOPT-2',
    'Bruiser',
    `${EXTRAS}, the Battle Standard and 50 points of items and big name.`,
  ),
  butcher: BUTCHERS,
  slaughtermaster: BUTCHERS,
  hunter: optionsOf('FB-OOPT-4', 'Hunter', 'Two Sabretusks and 50 points of items and big name.'),
  bulls: optionsOf(
    'FB-OOPT-5',
    'Bulls',
    'Three or more, with second weapons or ironfists, light armour and a command group.',
  ),
  ironguts: optionsOf(
    'FB-OOPT-6',
    'Ironguts',
    'Three to sixteen, with a command group. One unit may have a magic banner of up to 50 points.',
  ),
  'gnoblar-fighters': optionsOf('FB-OOPT-7', 'Fighters', 'Twenty or more, with a Groinbiter.'),
  'gnoblar-trappers': optionsOf('FB-OOPT-8', 'Trappers', 'Eight or more, with a Snarefinger.'),
  leadbelchers: optionsOf(
    'FB-OOPT-9',
    'Leadbelchers',
    'Two to five, with a Thunderfist and a Bellower.',
    'They have no standard. The sources disagree.',
  ),
  yhetees: optionsOf('FB-OOPT-10', 'Yhetees', 'Three or more, with a Greyback.'),
  maneaters: optionsOf(
    'FB-OOPT-11',
    'Maneaters',
    'Any number, with heavy armour and one extra weapon each.',
  ),
  scraplauncher: optionsOf('FB-OU-13', 'Scraplauncher', ALONE),
  gorger: optionsOf('FB-OU-15', 'Gorger', ALONE),
  slavegiant: optionsOf('FB-OU-16', 'Slavegiant', ALONE),
};
