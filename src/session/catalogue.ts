// The built-in catalogue, with every warband. Only the page's way to a first game does without them.
import '../mordheim/lists/index.ts';

export { catalogue } from './built-in.ts';
