export { BACKS } from './backs';
export { TABLES } from './tables';
