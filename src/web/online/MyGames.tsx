import type { ReactNode } from 'react';

export function MyGames(): ReactNode {
  return null;
}
