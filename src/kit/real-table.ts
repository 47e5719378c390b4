// `wyrdtable/kit/real-table`: lets a rule ask for what it cannot measure among miniatures.
export {
  askOne,
  askWhether,
  askWhich,
  askWho,
  drawLots,
  whichOf,
} from '../mordheim/real-table/asking.ts';
export { askForHeading, runFor, tellWay } from '../mordheim/real-table/directions.ts';
export { keepsNerve, parkingSpot, takeStock } from '../mordheim/real-table/parking.ts';
export { isReal, listed, namesOf, tell } from '../mordheim/real-table/telling.ts';
