import './jitless.ts';
import './theme.css';
import './common/common.css';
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
import { App } from './App.tsx';

createRoot(document.querySelector('#app')!).render(<App />);
