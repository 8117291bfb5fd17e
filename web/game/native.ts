import deflatedModule from "#module/game.mjs";
import { compile } from "../engine/compile.ts";
import { refuse } from "../engine/errors.ts";

type Line = [x: number, y: number, toX: number, toY: number];
type PathRequest = [...Line, size: number, nearest: boolean, smooth: boolean];
type Address = number;
type Flag = 0 | 1;

/** As in cpp/bindings/game/exports.cpp. */
interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  emscripten_stack_get_current(): Address;
  _emscripten_stack_restore(top: Address): void;
  makeRoom(width: number, height: number): Address;
  create(width: number, height: number, moves: number): void;
  costAt(x: number, y: number): number;
  set(x: number, y: number, cost: number): Flag;
  sees(...line: Line): Flag;
  prepare(size: number, budget: number): Flag;
  findPath(...request: PathRequest): Address;
  beginPath(...request: PathRequest): void;
  advancePath(budget: number): Address;
  beginField(sliced: boolean, goals: number, size: number): void;
  advanceField(sliced: boolean, budget: number): Flag;
  fieldCosts(sliced: boolean): Address;
  fieldWays(sliced: boolean): Address;
}

export interface PathReply {
  cost: number;
  status: number;
  /** A view of the module's memory, until the next call. */
  points: Int32Array;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** An instance of the module, which holds one map. Its memory goes back to the system when it is dropped. */
export class Native {
  #exports?: Exports;
  #stackTop = 0;
  #words = new Int32Array();
  #doubles = new Float64Array();

  async start(): Promise<void> {
    const module = await (compiled ??= compile(deflatedModule));
    const env = {
      fail: (fault: Address) => this.#fail(fault),
      emscripten_notify_memory_growth: () => this.#view(),
    };
    const instance = await WebAssembly.instantiate(module, { env }).catch((error: unknown) => {
      if (!(error instanceof RangeError)) throw error;
      refuse("out-of-memory", "there is no room for another map: dispose of those that you no longer need");
    });
    this.#exports = instance.exports as Exports;
    this.#view();
    this.call._initialize();
    this.#stackTop = this.call.emscripten_stack_get_current();
  }

  get call(): Exports {
    return this.#exports ?? refuse("disposed", "this map has been disposed of");
  }

  drop(): void {
    this.#exports = undefined;
    this.#view();
  }

  pathAt(reply: Address): PathReply {
    const words = this.#words;
    const first = words[reply / 4 + 4] / 4;
    return {
      cost: this.#doubles[reply / 8],
      status: words[reply / 4 + 2],
      points: words.subarray(first, first + 2 * words[reply / 4 + 3]),
    };
  }

  /** These two give views of the module's memory, until the next call. */
  doublesAt(address: Address, length: number): Float64Array {
    return new Float64Array(this.#words.buffer, address, length);
  }

  bytesAt(address: Address, length?: number): Uint8Array {
    return new Uint8Array(this.#words.buffer, address, length);
  }

  /** Room for the numbers that the next call reads. */
  room(width: number, height: number): Float64Array {
    return this.doublesAt(this.call.makeRoom(width, height), width * height);
  }

  #view(): void {
    const buffer = this.#exports?.memory.buffer ?? new ArrayBuffer(0);
    this.#words = new Int32Array(buffer);
    this.#doubles = new Float64Array(buffer);
  }

  /** A fault is a code and a message. Throwing leaves the module without unwinding its stack. */
  #fail(fault: Address): never {
    const bytes = this.bytesAt(fault);
    const [code, ...words] = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))).split(" ");
    this.call._emscripten_stack_restore(this.#stackTop);
    if (code === "out-of-memory") this.drop();
    refuse(code, words.join(" "));
  }
}
