import './jitless.ts';
import './theme.css';
import './common/common.css';
import './common/fields.css';
import './storage/storage.css';
import './home/home.css';
import './home/new-game.css';
import './rules/reference.css';
import './panels/screen.css';
import './panels/sides.css';
import './panels/card.css';
import './log/log.css';
import './game/menu.css';
import './ending/ending.css';
import './board/board.css';
import './board/marks.css';
import './playback/playback.css';
import { createRoot } from 'react-dom/client';
import { wordShapeErrorsPlainly } from '../engine/shape-errors.ts';
import { App } from './App.tsx';
import { loadContent } from './common/content.ts';
import { guardPresses } from './common/presses.ts';
import { keepOffline } from './offline.ts';
import { keptCampaigns } from './online/campaigns/kept.ts';

wordShapeErrorsPlainly();
guardPresses();
void keepOffline().finally(() => createRoot(document.querySelector('#app')!).render(<App />));
if (keptCampaigns().some(({ unsent }) => unsent > 0))
  void Promise.all([import('./online/campaigns/index.ts'), loadContent()]).then(([campaigns]) =>
    campaigns.sendUnsent(),
  );
