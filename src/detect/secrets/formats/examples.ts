/** A few characters of each credential that a vendor prints in its manuals or builds into a local tool. */
export const EXAMPLE_FRAGMENTS = [
  // Stripe's sample test keys
  "4eC39HqLyj BQokikJOvB 26PHem9AhJ tR3PYbcVNZ 09l3shTSTK CGGvfNiIPw mkGsLqEW6S Gx4mWEgHtC 7mJuPfZsBz VePHdqKTYQ",
  // GitHub's REST and OAuth manuals
  "16C7e42F29 1B4a2e7783",
  // The Azure Storage and Cosmos DB emulators
  "Eby8vdM02x C2y6yDjf5/",
  // The first ten accounts of Hardhat and Anvil, and the first of Ganache and Truffle
  "ac0974bec39a 59c6995e998f 5de4111afa1a 7c852118294e 47e179ec1974 8b3a350cf5c3 92db14e403b8 4bbbf85ce337",
  "dbda1821b805 2a871d0798f9 4f3edf983ac6 c87509a1c067",
  // Telegram's, Discord's and Google's manuals
  "AAHdqTcvCH AAFD39kkdp Cl2FMQ.Znc AIzaSyDaGmWKa4 AIzaSyDOCAbC12",
  // The Supabase CLI
  "N7UND0UgjK",
  // The WireGuard manual
  "yAnz5TF+lX gI6EdUSYvn",
  // Keys in the JOSE RFCs 7515, 7517 and 8037
  "870MB6gfuT X4cTteJY_g AyM1SysPpb GawgguFyGr jpsQnnGQmL nWGxne_9Wm",
  // The UUIDs of every tutorial
  "123e4567-e89b 550e8400-e29b",
].flatMap((line) => line.split(" "));

const SEARCHED_LENGTH = 128;

export function isPublishedExample(value: string): boolean {
  const start = value.slice(0, SEARCHED_LENGTH);
  return EXAMPLE_FRAGMENTS.some((fragment) => start.includes(fragment));
}
