import type { Scenario } from '../../engine/scenario.ts';
import { fitBands, offerOf } from '../campaign/battles.ts';
import { readableCampaigns } from '../campaign/storage.ts';
import { kindOf, type Offer } from '../home/forces.ts';

/** What this browser's player could bring to a scenario, under headings. */
export async function ownOffers(scenario: Scenario): Promise<Record<string, Offer[]>> {
  const kind = kindOf(scenario);
  const [own, stored] = await Promise.all([kind.own(), readableCampaigns()]);
  const offers: Record<string, Offer[]> = { 'Your own': own };
  for (const campaign of stored) {
    const bands = fitBands(campaign).filter(({ owner }) => owner !== null);
    (offers[`In ${campaign.name}`] ??= []).push(
      ...bands.map((band) => offerOf(campaign, band)).filter(({ force }) => kind.fits(force)),
    );
  }
  return offers;
}
