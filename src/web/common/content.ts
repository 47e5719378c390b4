// The title screen's games need only the starter warbands, so the rest are fetched when first wanted.

/** Every list and emblem, and the host's modules. */
export async function loadContent(): Promise<void> {
  const [{ hosted }, { addIcons }, { EMBLEM_ICONS }] = await Promise.all([
    import('./hosted.ts'),
    import('../map/emblems.ts'),
    import('../map/emblem-icons.ts'),
    import('../../mordheim/lists/index.ts'),
  ]);
  addIcons(EMBLEM_ICONS);
  await hosted;
}
