// Without an adapter, Next.js traces its server's dependencies, which a static export does not need.
export default { name: "changelog-explorer" };
