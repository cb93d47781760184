export * from './advice';
export * from './awards';
export * from './glance';
export * from './story';
export * from './table';
