export * from './declarations';
export { EngineError } from './protocol';
export {
  attempt,
  callEach,
  identify,
  indexOf,
  is,
  itemsAt,
  keep,
  read,
  readAll,
  runPython,
  runTextCommand,
  same,
  statics,
  typeOf,
  untilChanged,
} from './proxy';
export type { Row, Shape } from './rows';
