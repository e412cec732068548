// Ledge's runtime for C#: each method is one function of ledge.h. It needs no package and no unsafe code.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Ledge
{
    [Flags]
    public enum Buttons { None = 0, Left = 1, Right = 2, Up = 4, Down = 8, Jump = 16, Dash = 32, Use = 64 }

    [Flags]
    public enum DrawOptions { None = 0, NoBackground = 1, NoPlaceholders = 2, Shapes = 4 }

    public enum Blend { Normal, Add, Multiply, Screen }

    /// <summary>Put the source into the box, mirror it left to right, and turn it about its middle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Sprite
    {
        /// <summary>A place in <see cref="Game.Images"/>, or -1 for a plain box of the colour.</summary>
        public readonly int Image;
        public readonly int SourceX, SourceY, SourceWidth, SourceHeight;
        public readonly float X, Y, Width, Height;
        /// <summary>Degrees clockwise.</summary>
        public readonly float Angle;
        private readonly int mirrored;
        public readonly Blend Blend;
        public readonly byte Red, Green, Blue, Alpha;

        public bool Mirrored => mirrored != 0;
    }

    /// <summary>A file, a save, a name or a number was wrong. The game is as it was.</summary>
    public sealed class LedgeException : Exception
    {
        internal LedgeException(string message) : base(message) { }
    }

    /// <summary>In the shape of JSON. Asking it for what it is not gives 0, false, "" or a null value.</summary>
    public sealed class Value
    {
        private const int TextKind = 3, ListKind = 4, ObjectKind = 5;
        private static readonly Value None = new Value();
        private static readonly Dictionary<string, Value> NoMembers = new Dictionary<string, Value>();

        private Value() { }

        internal Value(IntPtr handle)
        {
            int kind = Native.ledge_kind(handle);
            IsNull = kind == 0;
            Number = Native.ledge_number(handle);
            if (kind == TextKind)
            {
                Text = Native.TextAt(Native.ledge_text(handle));
            }
            else if (kind == ListKind || kind == ObjectKind)
            {
                var items = new Value[Native.ledge_size(handle)];
                var members = kind == ObjectKind ? new Dictionary<string, Value>(items.Length) : null;
                for (int place = 0; place < items.Length; ++place)
                {
                    items[place] = new Value(Native.ledge_item(handle, place));
                    members?.Add(Native.TextAt(Native.ledge_key(handle, place)), items[place]);
                }
                Items = members == null ? items : Items;
                Members = members ?? Members;
            }
        }

        public bool IsNull { get; } = true;
        public double Number { get; }
        public bool Boolean => Number != 0;
        public string Text { get; } = "";
        public IReadOnlyList<Value> Items { get; } = Array.Empty<Value>();
        public IReadOnlyDictionary<string, Value> Members { get; } = NoMembers;

        public Value this[string key] => Members.TryGetValue(key, out Value member) ? member : None;
        public Value this[int place] => place >= 0 && place < Items.Count ? Items[place] : None;
    }

    /// <summary>A level is named by its name, id or file; null is where the player is.</summary>
    public sealed class Game : IDisposable
    {
        private readonly GameHandle handle;
        private readonly Func<string, byte[]> read;
        private byte[] spriteBytes = Array.Empty<byte>();
        private Sprite[] sprites = Array.Empty<Sprite>();

        /// <summary>Opens the folder that <c>ledge export</c> wrote, or a level in it.</summary>
        public Game(string path) : this(Native.ledge_open(path), null) { }

        /// <summary>Opens an export through a function that reads one of its files.</summary>
        public Game(Func<string, byte[]> read) : this(WithFiles(read, Native.ledge_open_files), read) { }

        private Game(GameHandle handle, Func<string, byte[]> read)
        {
            this.handle = handle.IsInvalid ? throw Failure() : handle;
            this.read = read;
        }

        public void Dispose() => handle.Dispose();

        /// <summary>It plays on by itself, as for rewinding.</summary>
        public Game Copy() => new Game(Native.ledge_copy(handle), read);

        /// <summary>A new game, in that level or the first.</summary>
        public void Start(string level = null) => Checked(Native.ledge_start(handle, level));
        /// <summary>How many ticks to play in a frame of that length.</summary>
        public int Advance(double seconds) => Checked(Native.ledge_advance(handle, seconds));
        /// <summary>Returns the events.</summary>
        public Value Tick(Buttons buttons) => Copied(Native.ledge_tick(handle, buttons));
        public void SetTimeScale(double scale) => Checked(Native.ledge_set_time_scale(handle, scale));
        /// <summary>As <c>ledge play</c> prints it.</summary>
        public Value State() => Copied(Native.ledge_state(handle));
        public Value Player() => Copied(Native.ledge_player(handle));
        public Value Message() => Copied(Native.ledge_message(handle));
        public Value Prompt() => Copied(Native.ledge_prompt(handle));

        public Value Index() => Copied(Native.ledge_index(handle));
        public Value Level(string level = null) => Copied(Native.ledge_level(handle, level));
        public Value Entities(string nameOrType = null, string level = null) =>
            Copied(Native.ledge_entities(handle, nameOrType, level));
        public Value Tile(string layer, int column, int row, string level = null) =>
            Copied(Native.ledge_tile(handle, layer, column, row, level));
        public Value Describe(string thing) => Copied(Native.ledge_describe(handle, thing));
        public int Variable(string name) => Checked(Native.ledge_variable(handle, name));

        public Value Sweep(double x, double y, int width, int height, double byX, double byY) =>
            Copied(Native.ledge_sweep(handle, x, y, width, height, byX, byY));
        public Value Ray(double fromX, double fromY, double toX, double toY, string flags = null) =>
            Copied(Native.ledge_ray(handle, fromX, fromY, toX, toY, flags));
        public Value Contacts(double x, double y, double width, double height, string flags = null) =>
            Copied(Native.ledge_contacts(handle, x, y, width, height, flags));

        /// <summary>A null tile clears the cell.</summary>
        public void SetTile(string layer, int column, int row, string tile, int orientation = 0, string level = null) =>
            Checked(Native.ledge_set_tile(handle, layer, column, row, tile, orientation, level));
        public Value AddEntity(string type, double feetX, double feetY, string level = null) =>
            Copied(Native.ledge_add_entity(handle, type, feetX, feetY, level));
        public void MoveEntity(string thing, double feetX, double feetY) =>
            Checked(Native.ledge_move_entity(handle, thing, feetX, feetY));
        public bool Remove(string thing) => Checked(Native.ledge_remove(handle, thing)) != 0;
        public void SetVariable(string name, int value) => Checked(Native.ledge_set_variable(handle, name, value));
        public void GrantAbility(string key, double value) => Checked(Native.ledge_grant_ability(handle, key, value));
        /// <summary>Pixels per second.</summary>
        public void PushPlayer(double x, double y) => Checked(Native.ledge_push_player(handle, x, y));
        public bool HurtPlayer() => Checked(Native.ledge_hurt_player(handle)) != 0;
        public void MovePlayer(double feetX, double feetY, string level = null) =>
            Checked(Native.ledge_move_player(handle, feetX, feetY, level));
        /// <summary>Moves the player to a level's start, with all that they hold.</summary>
        public void Enter(string level) => Checked(Native.ledge_enter(handle, level));

        /// <summary>The names of their files.</summary>
        public Value Images() => Copied(Native.ledge_images(handle));
        public void SetViewSize(double width, double height) =>
            Checked(Native.ledge_set_view_size(handle, width, height));
        public Value View() => Copied(Native.ledge_view(handle));
        public void Shake(double pixels, double seconds) => Checked(Native.ledge_shake(handle, pixels, seconds));
        /// <summary>Puts one of the game's own actors into the next draw list.</summary>
        public void Show(string type, double x, double y, double width, double height, string clip = null,
                         string facing = null) =>
            Checked(Native.ledge_show(handle, type, x, y, width, height, clip, facing));
        /// <summary>What the camera sees, from back to front, in pixels of the screen, until the next draw.</summary>
        public ArraySegment<Sprite> Draw(double zoom = 1, DrawOptions options = DrawOptions.None) =>
            Sprites(Checked(Native.ledge_draw(handle, zoom, options)));
        public ArraySegment<Sprite> DrawView(double x, double y, double width, double height, double zoom = 1,
                                             DrawOptions options = DrawOptions.None) =>
            Sprites(Checked(Native.ledge_draw_view(handle, x, y, width, height, zoom, options)));

        /// <summary>All progress and changes.</summary>
        public byte[] Save()
        {
            IntPtr value = Checked(Native.ledge_save(handle));
            var bytes = new byte[Native.ledge_size(value)];
            Marshal.Copy(Native.ledge_text(value), bytes, 0, bytes.Length);
            GC.KeepAlive(handle);
            return bytes;
        }

        public void Restore(byte[] bytes) => Checked(Native.ledge_restore(handle, bytes, bytes?.Length ?? 0));
        /// <summary>Reads the export again, and plays on in it. Returns whether it had changed.</summary>
        public bool Reload() =>
            Checked(read == null ? Native.ledge_reload(handle, IntPtr.Zero)
                                 : WithFiles(read, files => Native.ledge_reload(handle, files))) != 0;
        /// <summary>The buttons so far, as inputs. It is a null value once the game has changed anything.</summary>
        public Value Run() => Copied(Native.ledge_run(handle));
        public Value Replay(string inputs) => Copied(Native.ledge_replay(handle, inputs));
        /// <summary>With <paramref name="whole"/>, it also looks for soft-locks.</summary>
        public Value Solve(string level = null, bool whole = false, int mostTicks = 0) =>
            Copied(Native.ledge_solve(handle, level, whole ? 1 : 0, mostTicks));

        private static LedgeException Failure() => new LedgeException(Native.TextAt(Native.ledge_error()));
        private static int Checked(int result) => result >= 0 ? result : throw Failure();
        private static IntPtr Checked(IntPtr result) => result != IntPtr.Zero ? result : throw Failure();

        private static TResult WithFiles<TResult>(Func<string, byte[]> read, Func<IntPtr, TResult> use)
        {
            IntPtr files = Checked(Native.ledge_files_new());
            try
            {
                for (string name; (name = Native.TextAt(Native.ledge_files_needed(files))).Length > 0;)
                {
                    byte[] bytes = read(name);
                    Checked(Native.ledge_files_put(files, name, bytes, bytes.Length));
                }
                return use(files);
            }
            finally
            {
                Native.ledge_files_free(files);
            }
        }

        private Value Copied(IntPtr result)
        {
            var value = new Value(Checked(result));
            GC.KeepAlive(handle);
            return value;
        }

        private ArraySegment<Sprite> Sprites(int count)
        {
            int size = count * Marshal.SizeOf<Sprite>();
            if (sprites.Length < count)
            {
                sprites = new Sprite[2 * count];
                spriteBytes = new byte[2 * size];
            }
            GCHandle pinned = GCHandle.Alloc(sprites, GCHandleType.Pinned);
            Marshal.Copy(Native.ledge_sprites(handle), spriteBytes, 0, size);
            Marshal.Copy(spriteBytes, 0, pinned.AddrOfPinnedObject(), size);
            pinned.Free();
            GC.KeepAlive(handle);
            return new ArraySegment<Sprite>(sprites, 0, count);
        }
    }

    internal sealed class GameHandle : SafeHandle
    {
        public GameHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.ledge_close(handle);
            return true;
        }
    }

    internal static class Native
    {
        private const string Library = "ledge";
        private const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        public static string TextAt(IntPtr text)
        {
            int size = 0;
            while (Marshal.ReadByte(text, size) != 0)
            {
                ++size;
            }
            var bytes = new byte[size];
            Marshal.Copy(text, bytes, 0, size);
            return Encoding.UTF8.GetString(bytes);
        }

        [DllImport(Library)] public static extern IntPtr ledge_error();
        [DllImport(Library)] public static extern int ledge_kind(IntPtr value);
        [DllImport(Library)] public static extern double ledge_number(IntPtr value);
        [DllImport(Library)] public static extern IntPtr ledge_text(IntPtr value);
        [DllImport(Library)] public static extern int ledge_size(IntPtr value);
        [DllImport(Library)] public static extern IntPtr ledge_item(IntPtr value, int place);
        [DllImport(Library)] public static extern IntPtr ledge_key(IntPtr value, int place);
        [DllImport(Library)] public static extern IntPtr ledge_files_new();
        [DllImport(Library)] public static extern IntPtr ledge_files_needed(IntPtr files);
        [DllImport(Library)] public static extern int ledge_files_put(IntPtr files, [MarshalAs(Utf8)] string name,
            byte[] bytes, int size);
        [DllImport(Library)] public static extern void ledge_files_free(IntPtr files);
        [DllImport(Library)] public static extern GameHandle ledge_open([MarshalAs(Utf8)] string path);
        [DllImport(Library)] public static extern GameHandle ledge_open_files(IntPtr files);
        [DllImport(Library)] public static extern GameHandle ledge_copy(GameHandle game);
        [DllImport(Library)] public static extern void ledge_close(IntPtr game);
        [DllImport(Library)] public static extern int ledge_start(GameHandle game, [MarshalAs(Utf8)] string level);
        [DllImport(Library)] public static extern int ledge_advance(GameHandle game, double seconds);
        [DllImport(Library)] public static extern IntPtr ledge_tick(GameHandle game, Buttons buttons);
        [DllImport(Library)] public static extern int ledge_set_time_scale(GameHandle game, double scale);
        [DllImport(Library)] public static extern IntPtr ledge_state(GameHandle game);
        [DllImport(Library)] public static extern IntPtr ledge_player(GameHandle game);
        [DllImport(Library)] public static extern IntPtr ledge_message(GameHandle game);
        [DllImport(Library)] public static extern IntPtr ledge_prompt(GameHandle game);
        [DllImport(Library)] public static extern IntPtr ledge_index(GameHandle game);
        [DllImport(Library)] public static extern IntPtr ledge_level(GameHandle game, [MarshalAs(Utf8)] string level);
        [DllImport(Library)] public static extern IntPtr ledge_entities(GameHandle game,
            [MarshalAs(Utf8)] string called, [MarshalAs(Utf8)] string level);
        [DllImport(Library)] public static extern IntPtr ledge_tile(GameHandle game, [MarshalAs(Utf8)] string layer,
            int column, int row, [MarshalAs(Utf8)] string level);
        [DllImport(Library)] public static extern IntPtr ledge_describe(GameHandle game,
            [MarshalAs(Utf8)] string thing);
        [DllImport(Library)] public static extern int ledge_variable(GameHandle game, [MarshalAs(Utf8)] string name);
        [DllImport(Library)] public static extern IntPtr ledge_sweep(GameHandle game, double x, double y, int width,
            int height, double byX, double byY);
        [DllImport(Library)] public static extern IntPtr ledge_ray(GameHandle game, double fromX, double fromY,
            double toX, double toY, [MarshalAs(Utf8)] string flags);
        [DllImport(Library)] public static extern IntPtr ledge_contacts(GameHandle game, double x, double y,
            double width, double height, [MarshalAs(Utf8)] string flags);
        [DllImport(Library)] public static extern int ledge_set_tile(GameHandle game, [MarshalAs(Utf8)] string layer,
            int column, int row, [MarshalAs(Utf8)] string tile, int orientation, [MarshalAs(Utf8)] string level);
        [DllImport(Library)] public static extern IntPtr ledge_add_entity(GameHandle game,
            [MarshalAs(Utf8)] string type, double x, double y, [MarshalAs(Utf8)] string level);
        [DllImport(Library)] public static extern int ledge_move_entity(GameHandle game, [MarshalAs(Utf8)] string thing,
            double x, double y);
        [DllImport(Library)] public static extern int ledge_remove(GameHandle game, [MarshalAs(Utf8)] string thing);
        [DllImport(Library)] public static extern int ledge_set_variable(GameHandle game, [MarshalAs(Utf8)] string name,
            int value);
        [DllImport(Library)] public static extern int ledge_grant_ability(GameHandle game, [MarshalAs(Utf8)] string key,
            double value);
        [DllImport(Library)] public static extern int ledge_push_player(GameHandle game, double x, double y);
        [DllImport(Library)] public static extern int ledge_hurt_player(GameHandle game);
        [DllImport(Library)] public static extern int ledge_move_player(GameHandle game, double x, double y,
            [MarshalAs(Utf8)] string level);
        [DllImport(Library)] public static extern int ledge_enter(GameHandle game, [MarshalAs(Utf8)] string level);
        [DllImport(Library)] public static extern IntPtr ledge_images(GameHandle game);
        [DllImport(Library)] public static extern int ledge_set_view_size(GameHandle game, double width, double height);
        [DllImport(Library)] public static extern IntPtr ledge_view(GameHandle game);
        [DllImport(Library)] public static extern int ledge_shake(GameHandle game, double pixels, double seconds);
        [DllImport(Library)] public static extern int ledge_show(GameHandle game, [MarshalAs(Utf8)] string type,
            double x, double y, double width, double height, [MarshalAs(Utf8)] string clip,
            [MarshalAs(Utf8)] string facing);
        [DllImport(Library)] public static extern int ledge_draw(GameHandle game, double zoom, DrawOptions flags);
        [DllImport(Library)] public static extern int ledge_draw_view(GameHandle game, double x, double y, double width,
            double height, double zoom, DrawOptions flags);
        [DllImport(Library)] public static extern IntPtr ledge_sprites(GameHandle game);
        [DllImport(Library)] public static extern IntPtr ledge_save(GameHandle game);
        [DllImport(Library)] public static extern int ledge_restore(GameHandle game, byte[] bytes, int size);
        [DllImport(Library)] public static extern int ledge_reload(GameHandle game, IntPtr files);
        [DllImport(Library)] public static extern IntPtr ledge_run(GameHandle game);
        [DllImport(Library)] public static extern IntPtr ledge_replay(GameHandle game, [MarshalAs(Utf8)] string inputs);
        [DllImport(Library)] public static extern IntPtr ledge_solve(GameHandle game, [MarshalAs(Utf8)] string level,
            int whole, int mostTicks);
    }
}
