import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ListField } from '../../src/web/warbands/pickers.tsx';
import { band } from './camp.ts';

function stash(...value: string[]): string {
  const props = { roster: band('reikland'), label: 'Stash', choices: ['axe', 'horse'], value };
  return renderToStaticMarkup(createElement(ListField, { ...props, onChange: () => undefined }));
}

test('a list that is edited freely says that mounts are not ridden', () => {
  expect(stash()).toMatch(/>Axe<.*>Horse \(sits out battles\)</);
  expect(stash('axe')).not.toContain('Riding is not played');
  expect(stash('horse')).toContain('Riding is not played');
});
