export * from './home';
export * from './joining';
export * from './rule-sets';
