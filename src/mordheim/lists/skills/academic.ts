import { special } from '../define.ts';

special('Battle Tongue', 'If he is the leader, his Leadership reaches 6" farther.', {
  leaderBonus: 6,
});

special('Sorcery', '+1 to his rolls to cast spells.', {
  castBonus: ({ prayer }) => (prayer ? 0 : 1),
});

special('Streetwise', '+2 to his rolls to find rare items.');

special('Haggle', 'Once after each battle he takes 2D6 gold crowns off the price of one item.');

special('Arcane Lore', 'With a tome of magic he can learn Lesser Magic.');

special('Wyrdstone Hunter', 'If he searches after a battle, one exploration die may be re-rolled.');

special('Warrior Wizard', 'He may cast spells in armour.', { traits: ['castsInArmour'] });
