// The little of Pyodide that the page uses. A build puts the library itself beside the scripts.

type Frame = (entries: string, seconds: number, isResized: boolean) => boolean;

/** `FrameLoop`, in `loop.py`. */
export interface FrameLoop {
  frame: Frame & { callPromising(...details: Parameters<Frame>): Promise<boolean> };
  save(): void;
}

export interface Pyodide {
  FS: {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readFile(path: string, options: { encoding: "utf8" }): string;
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  registerJsModule(name: string, module: object): void;
  runPython(code: string): (data: Uint8Array) => Uint8Array;
  runPythonAsync(code: string): Promise<FrameLoop>;
}

export function loadPyodide(options: object): Promise<Pyodide>;
