/** Something that whoever runs the bot can mend. It is printed as it is, so it says how. */
export class SetupProblem extends Error {}
