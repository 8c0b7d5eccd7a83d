// Import this first. It uses no new syntax, so that an old Node gets as far as the message.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Crittercrawl needs Node 20.19 or later, and this is ${process.version}. Get it at https://nodejs.org.`,
  );
  process.exit(1);
}
