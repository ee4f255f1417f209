/* The newer Direct2D devices and how they are made, for parsing only. */
#ifndef D3D12_TIDY_D2D1_3_H
#define D3D12_TIDY_D2D1_3_H
#include <d2d1_1.h>
#include <dxgi.h>

struct ID2D1DeviceContext1 : ID2D1DeviceContext {};
struct ID2D1Device1 : ID2D1Device {
  using ID2D1Device::CreateDeviceContext;
  virtual HRESULT CreateDeviceContext(D2D1_DEVICE_CONTEXT_OPTIONS,
                                      ID2D1DeviceContext1 **) = 0;
};
struct ID2D1Factory2 : ID2D1Factory1 {
  using ID2D1Factory1::CreateDevice;
  virtual HRESULT CreateDevice(IDXGIDevice *, ID2D1Device1 **) = 0;
};

struct ID2D1DeviceContext2 : ID2D1DeviceContext1 {};
struct ID2D1Device2 : ID2D1Device1 {
  using ID2D1Device1::CreateDeviceContext;
  virtual HRESULT CreateDeviceContext(D2D1_DEVICE_CONTEXT_OPTIONS,
                                      ID2D1DeviceContext2 **) = 0;
};
struct ID2D1Factory3 : ID2D1Factory2 {
  using ID2D1Factory2::CreateDevice;
  virtual HRESULT CreateDevice(IDXGIDevice *, ID2D1Device2 **) = 0;
};

struct ID2D1DeviceContext3 : ID2D1DeviceContext2 {};
struct ID2D1Device3 : ID2D1Device2 {
  using ID2D1Device2::CreateDeviceContext;
  virtual HRESULT CreateDeviceContext(D2D1_DEVICE_CONTEXT_OPTIONS,
                                      ID2D1DeviceContext3 **) = 0;
};
struct ID2D1Factory4 : ID2D1Factory3 {
  using ID2D1Factory3::CreateDevice;
  virtual HRESULT CreateDevice(IDXGIDevice *, ID2D1Device3 **) = 0;
};

struct ID2D1DeviceContext4 : ID2D1DeviceContext3 {};
struct ID2D1Device4 : ID2D1Device3 {
  using ID2D1Device3::CreateDeviceContext;
  virtual HRESULT CreateDeviceContext(D2D1_DEVICE_CONTEXT_OPTIONS,
                                      ID2D1DeviceContext4 **) = 0;
};
struct ID2D1Factory5 : ID2D1Factory4 {
  using ID2D1Factory4::CreateDevice;
  virtual HRESULT CreateDevice(IDXGIDevice *, ID2D1Device4 **) = 0;
};

struct ID2D1DeviceContext5 : ID2D1DeviceContext4 {};
struct ID2D1Device5 : ID2D1Device4 {
  using ID2D1Device4::CreateDeviceContext;
  virtual HRESULT CreateDeviceContext(D2D1_DEVICE_CONTEXT_OPTIONS,
                                      ID2D1DeviceContext5 **) = 0;
};
struct ID2D1Factory6 : ID2D1Factory5 {
  using ID2D1Factory5::CreateDevice;
  virtual HRESULT CreateDevice(IDXGIDevice *, ID2D1Device5 **) = 0;
};

struct ID2D1DeviceContext6 : ID2D1DeviceContext5 {};
struct ID2D1Device6 : ID2D1Device5 {
  using ID2D1Device5::CreateDeviceContext;
  virtual HRESULT CreateDeviceContext(D2D1_DEVICE_CONTEXT_OPTIONS,
                                      ID2D1DeviceContext6 **) = 0;
};
struct ID2D1Factory7 : ID2D1Factory6 {
  using ID2D1Factory6::CreateDevice;
  virtual HRESULT CreateDevice(IDXGIDevice *, ID2D1Device6 **) = 0;
};
#endif
