export type { Envelope, EnvelopeRecord, HiddenCounts, WrapOptions } from "./envelope/envelope.ts";
export { wrapUntrusted } from "./envelope/envelope.ts";
export { UntrustedError, type UntrustedErrorCode } from "./error.ts";
export { findAuthorityKeys, type Origin, originOf, tagEventPayload } from "./origin.ts";
export type { WiringFault } from "./wiring/fault.ts";
export { checkWiring, type WiringInput } from "./wiring/wiring.ts";
