// Unity 2020.2 or later. Save this as FixstepLogger.cs, and add it to the object
// that moves. The file is written beside the folder Assets.
// Choose an object that glides or swings by itself, and leave the keys alone.
// The game will stall now and then, on purpose. After 10 s it writes the file:
//     fixstep diagnose fixstep-log.csv
using System;
using System.Collections.Generic;
using UnityEngine;

[DefaultExecutionOrder(10000)] // after all that moves the object or the camera
public class FixstepLogger : MonoBehaviour
{
    readonly List<string> rows = new List<string> { "time,x,y_up,delta,camera_x,stall" };
    double first = -1, stallAt = 1;

    void LateUpdate()
    {
        if (first < 0) first = Time.unscaledTimeAsDouble;
        double now = Time.unscaledTimeAsDouble - first, camera = Camera.main.transform.position.x;
        double x = transform.position.x - camera, y = transform.position.y;
        int stall = now > stallAt ? 1 : 0;
        rows.Add(FormattableString.Invariant($"{now:F6},{x:F6},{y:F6},{Time.deltaTime:F6},{camera:F6},{stall}"));
        if (now > 10)
        {
            System.IO.File.WriteAllLines("fixstep-log.csv", rows);
            enabled = false;
        }
        else if (stall == 1)
        {
            stallAt = now + UnityEngine.Random.Range(1f, 1.6f);
            System.Threading.Thread.Sleep(110);
        }
    }
}
