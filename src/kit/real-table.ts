// `wyrdtable/kit/real-table`: lets a rule ask for what it cannot measure among miniatures.
export {
  askForHeading,
  askOne,
  askWhether,
  askWhich,
  askWho,
  drawLots,
  isReal,
  keepsNerve,
  listed,
  namesOf,
  parkingSpot,
  runFor,
  takeStock,
  tell,
  tellWay,
  whichOf,
} from '../mordheim/real-table.ts';
