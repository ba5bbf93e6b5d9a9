// The package's main file is CommonJS marked as an ES module, so only this build loads in Node.
declare module 'wgsl_reflect/wgsl_reflect.module.js' {
  export * from 'wgsl_reflect';
}
