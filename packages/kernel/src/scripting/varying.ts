// Lets an engine keep a number that rests only on what it knows to have stayed the same.
let reads = 0;

/** For each read of something that its engine has not marked `steady`. */
export function noteVarying(): void {
  reads++;
}

/** If this is the same before and after working a number out, all that it read was steady. */
export function varyingReads(): number {
  return reads;
}
