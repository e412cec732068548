// As tour.mjs.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Ledge;

internal static class Tour
{
    private static void Tell(string what, params object[] parts) =>
        Console.WriteLine(what + ": " + string.Join(" ", parts.Select(part =>
            part is bool flag ? (flag ? "true" : "false") :
            part is Value value ? (value.Text.Length > 0 ? value.Text : $"{value.Number}") : $"{part}")));

    private static double Sum(IEnumerable<Sprite> sprites) => sprites.Aggregate(0.0, (all, s) =>
        (all * 31 + s.Image + s.SourceX + 2 * s.SourceY + 3 * s.SourceWidth + 4 * s.SourceHeight + 5 * s.X + 6 * s.Y +
         7 * s.Width + 8 * s.Height + s.Angle + (s.Mirrored ? 9 : 0) + (int)s.Blend + s.Red + 2 * s.Green + 3 * s.Blue +
         4 * s.Alpha + 100000) % 1000003);

    private static void Main()
    {
        var game = new Game("levels");
        var other = new Game(name => File.ReadAllBytes("levels/" + name));
        int events = 0, tick = 0;
        foreach (Buttons buttons in File.ReadLines("buttons").Select(line => (Buttons)int.Parse(line)))
        {
            events += game.Tick(buttons).Items.Count;
            if (tick == 2000)
            {
                other.Restore(game.Save());
            }
            else if (tick > 2000)
            {
                other.Tick(buttons);
            }
            ++tick;
        }
        Tell("ticked", game.State()["hash"]);
        Tell("restored", other.State()["hash"]);
        Tell("replayed", game.Replay(File.ReadAllText("run.inputs"))["hash"]);
        Tell("events", events, game.Variable("Coins"));

        game.Start();
        Tell("read", game.Index()["name"], game.Index()["levels"].Items.Count, game.Level("Headland")["name"]);
        double x = game.Player()["x"].Number, y = game.Player()["y"].Number, height = game.Player()["height"].Number;
        int column = (int)(x / 16), row = (int)(y / 16);
        game.SetTile("Ground", column + 2, row, "Crate", 1);
        Value swept = game.Sweep(x, y, 4, 6, 100, 0);
        Value ray = game.Ray(x, y + 1, x + 100, y + 2, "solid");
        Tell("hit", swept["blocked_x"].Boolean, game.Describe(swept["hit_x"]["thing"].Text)["name"], ray["normal_x"],
             game.Tile("Ground", column + 2, row)["name"]);
        Tell("found", swept["x"], ray["x"], game.Contacts(x, y, 60, height + 2, "solid").Items.Count);

        Value crab = game.AddEntity("Crab", 100, 50);
        string thing = crab["thing"].Text;
        game.MoveEntity(thing, 200, 60);
        using (Game earlier = game.Copy())
        {
            Tell("added", crab["type_name"], game.Describe(thing)["x"],
                 earlier.Entities(crab["id"].Text, "Landing").Items.Count, game.Remove(thing), game.Remove(thing));
        }

        game.SetViewSize(200, 100);
        game.Show("Bat", x, y - 20, 12, 12, "idle", "west");
        Tell("drawn", game.Images().Items.Count, game.View()["width"], Sum(game.Draw(2)),
             Sum(game.DrawView(10, 20, 300, 200, 3, DrawOptions.Shapes)));

        game.SetVariable("Coins", 7);
        game.GrantAbility("air_jumps", 1);
        game.PushPlayer(-60, -240);
        game.SetTimeScale(0.5);
        game.Shake(2, 1);
        Tell("pushed", game.Advance(0.21), game.Tick(Buttons.Left).Items.Count,
             Math.Floor(game.Player()["velocity_y"].Number), game.Variable("Coins"));
        Value sign = game.Entities("Sign")[0];
        game.MovePlayer(sign["x"].Number + 8, sign["y"].Number + sign["height"].Number);
        Tell("sign", game.Message()["text"].Text.Substring(0, 12), game.Prompt().IsNull);
        game.Enter("Well");
        Tell("moved", game.State()["level"], game.HurtPlayer(), game.Player()["outcome"], game.Run().IsNull);
        Tell("reloaded", other.Reload());
        try
        {
            game.Start("Grenier d'été");
        }
        catch (LedgeException error)
        {
            Tell("error", error.Message);
        }
        Value solution = other.Solve();
        Tell("solved", solution["verdict"], other.Replay(solution["proof"].Text)["outcome"]);
        Tell("proof", solution["ticks"]);
    }
}
