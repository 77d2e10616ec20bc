export function runGate(_args: string[]): void {}
