export { quick } from './quick/index.ts';
export { random } from './random.ts';
