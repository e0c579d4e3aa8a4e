import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
var BadInput=class extends Error{},CouldNotTell=class extends Error{},WrongCluster=class extends CouldNotTell{constructor(problem,message,image){super(message);this.problem=problem;this.image=image}problem;image},
OperationFailed=class extends Error{};function unlessFailed(error){if(!(error instanceof OperationFailed))throw error}function messageOf(error){return error instanceof Error?error.message:String(error)}export{BadInput,CouldNotTell,WrongCluster,OperationFailed,unlessFailed,messageOf};
